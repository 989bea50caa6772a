import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

function installed() {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
  return [
    ...COMMANDS.map((command) => which.sync(command, { nothrow: true })),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...[PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((root) =>
      WINDOWS_APPS.map((app) => root && join(root, app)),
    ),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

function attempt(command: string) {
  try {
    execSync(command, { stdio: 'inherit' });
  } catch {
    console.error(`Could not get a browser with: ${command}`);
  }
}

/** Chromium without its own interface runs the journeys in half the time. */
function headlessShell() {
  const find = () => which.sync('chromium-headless-shell', { nothrow: true });
  const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  if (!find() && canUseApt)
    attempt('apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium-headless-shell');
  return find();
}

function downloaded() {
  attempt('npx playwright install chromium --no-shell');
  return installed();
}

/** Chromium's headless shell, or an installed Chrome, Chromium or Edge. If there is none, it gets one or says what to install. */
function findBrowser() {
  const path = process.env.CHROME_PATH ?? headlessShell() ?? installed() ?? downloaded();
  if (!path)
    throw new Error(
      'The browser tests need Chrome, Chromium or Edge. Install one, or set CHROME_PATH to it.',
    );
  // Each worker reads the config again, and need not search again.
  return (process.env.CHROME_PATH = path);
}

/** A name for loopback that the browser does not trust, like a server on a classroom's network. */
export const LAN_HOST = 'classroom.test';

/** Launch options for a browser that can reach loopback and the given hosts, and nothing else. */
export const launchOptions = (hosts = []) => ({
  executablePath: findBrowser(),
  args: [
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, ${['127.0.0.1', ...hosts].map((host) => `EXCLUDE ${host}`).join(', ')}`,
    '--disable-quic',
  ],
});
