// Python's `requests`, `urllib` and secrets. They share a file, and so a start of Python, with the web tools.
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openGranted, serveHost } from '../../support/network';

const KEY = 'k3y/with "odd"+chars';

/** One tool, `go`, in a file where HOST is a granted server. */
async function open(answer, body, { top = '', below = '', secrets = {} } = {}) {
  const host = await serveHost(answer);
  const source = `import getpass, os, requests, urllib.request, urllib.error
from langchain_core.tools import tool
HOST = "${host.origin}"; ${top}
@tool
def go(text: str = ""):
    "Goes."
    ${body}
${below}`;
  const opened = await openGranted({ 'tools.py': source }, [host.origin], secrets);
  expect(opened.failures).toEqual([]);
  return { host, ...opened };
}

test('requests sends forms, files and JSON, and reads a packed or redirected reply', async () => {
  const { call, host } = await open(
    ({ path }) =>
      path === '/old'
        ? { status: 302, headers: { Location: '/new' } }
        : {
            body: gzipSync('{"city":"北京"}'),
            headers: { 'Content-Encoding': 'gzip', 'Content-Type': 'application/json' },
          },
    `requests.post(HOST, data={"a": "雪 b"})
    requests.post(HOST, files={"f": b"\\x00\\xff"})
    requests.Session().put(HOST, json=[1], auth=("me", "pw"), timeout=(30, 30))
    response = requests.get(HOST + "/old", stream=True)
    return f"{response.status_code} {response.reason} {response.url} {response.json()}"`,
  );
  expect(await call('go')).toEqual({ content: `200 OK ${host.origin}/new {'city': '北京'}` });
  const [form, file, json] = host.requests;
  expect(form.body).toBe('a=%E9%9B%AA+b');
  expect(file.bytes.includes(Buffer.from([0, 255]))).toBe(true);
  expect(json).toMatchObject({ method: 'PUT', body: '[1]', headers: { authorization: 'Basic bWU6cHc=' } });
}, 600_000);

const redirecting = ({ path }) =>
  path === '/old' ? { status: 302, headers: { Location: '/new' } } : { body: 'new' };

test('each option is honoured, or refused by its name before anything is sent', async () => {
  const top = `OLD, SECURE = HOST + "/old", HOST.replace("http", "https")
class Stay(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *args): return None
def limited():
    session = requests.Session(); session.max_redirects = 0; return session
import ssl
def own_ca():
    open("/tmp/ca.pem", "w").write("-----BEGIN CERTIFICATE-----")
    return ssl.create_default_context(cafile="/tmp/ca.pem")
opener = urllib.request.build_opener`;
  const { call, host } = await open(redirecting, 'return str(eval(text))', { top });
  const stays = /answered with a redirect, which was not followed/;
  for (const [text, expected, paths = []] of [
    ['requests.get(OLD, allow_redirects=False)', stays, ['/old']],
    ['requests.head(OLD)', stays, ['/old']],
    ['limited().get(OLD)', stays, ['/old']],
    ['opener(Stay).open(OLD)', stays, ['/old']],
    ['urllib.request.urlopen(OLD).read()', /^b'new'$/, ['/old', '/new']],
    ['len(requests.get(OLD).history)', /cannot see the redirects/, ['/old', '/new']],
    ['requests.get(HOST, allow_redirects=False, verify=False).history', /^\[\]$/, ['/']],
    ['requests.get(HOST, proxies={"http": HOST})', /cannot honour proxies/],
    ['opener(urllib.request.ProxyHandler({"http": HOST})).open(HOST)', /cannot honour a proxy/],
    ['requests.get(SECURE, cert="me.pem")', /cannot honour cert/],
    ['requests.get(SECURE, verify="ca.pem")', /cannot honour a CA bundle/],
    ['urllib.request.urlopen(SECURE, context=own_ca())', /cannot honour the certificates/],
    ['urllib.request.urlopen(SECURE, context=ssl.create_default_context())', /has not allowed/],
    ['requests.get(HOST, cookies={"a": "b"})', /cannot send the header Cookie/],
    ['requests.get(HOST, headers={"Host": "other.test"})', /cannot send the header Host/],
    ['urllib.request.urlopen(urllib.request.Request(HOST, headers={"Referer": HOST}))', /header Referer/],
  ]) {
    const { content, failure } = await call('go', { text });
    expect(content ?? failure.detail, text).toMatch(expected);
    expect(
      host.requests.splice(0).map(({ path }) => path),
      text,
    ).toEqual(paths);
  }
}, 600_000);

test("an adapter's retries and urllib3's Timeout are honoured", async () => {
  const statuses = [503, 503, 200, 503, 503, 503, 503];
  const { call, host } = await open(
    ({ path }) => (path === '/slow' ? undefined : { status: statuses.shift() }),
    `session = requests.Session()
    retry = urllib3.Retry(total=2, status_forcelist=[503])
    session.mount("http://", requests.adapters.HTTPAdapter(max_retries=retry))
    return str(eval(text).status_code)`,
    { top: 'import urllib3' },
  );
  expect(await call('go', { text: 'session.get(HOST)' })).toEqual({ content: '200' });
  expect((await call('go', { text: 'session.get(HOST)' })).failure.detail).toContain('too many 503');
  expect(await call('go', { text: 'session.post(HOST)' })).toEqual({ content: '503' });
  expect(host.requests).toHaveLength(7);
  const late = await call('go', { text: 'session.get(HOST + "/slow", timeout=urllib3.Timeout(total=0.01))' });
  expect(late.failure.detail).toContain('did not answer in time');
}, 600_000);

test('urllib reads a reply, and raises HTTPError with its body', async () => {
  const { call, host } = await open(
    ({ body }) => (body ? { json: 'sent' } : { status: 404, body: 'gone' }),
    `with urllib.request.urlopen(urllib.request.Request(HOST, b"a=1", {"X-A": "b"})) as response:
        first = response.status, response.getheader("Content-Type"), response.read()
    try:
        urllib.request.urlopen(HOST)
    except urllib.error.HTTPError as error:
        return f"{first} {error} {error.read()}"`,
  );
  expect((await call('go')).content).toBe(
    `(200, 'application/json', b'"sent"') HTTP Error 404: Not Found b'gone'`,
  );
  expect(host.requests[0]).toMatchObject({ method: 'POST', body: 'a=1', headers: { 'x-a': 'b' } });
}, 600_000);

test.each([
  ['requests.get', 'requests.exceptions.ConnectionError', 'requests.exceptions.Timeout'],
  ['urllib.request.urlopen', 'urllib.error.URLError', 'urllib.error.URLError'],
])(
  '%s fails as tutorials expect, and the page learns why',
  async (get, refused, late) => {
    const { call, host } = await open(
      () => undefined,
      `try:
        ${get}(text or HOST, timeout=0.01)
    except (${refused} if text else ${late}) as error:
        return str(error)`,
    );
    expect(await call('go')).toMatchObject({
      content: expect.stringContaining('did not answer in time'),
      notices: [{ notice: 'host-slow' }],
    });
    const secure = host.origin.replace('http', 'https');
    expect(await call('go', { text: secure })).toMatchObject({
      content: expect.stringContaining(`not allowed this workspace to reach ${secure}`),
      notices: [{ notice: 'host-refused', subject: secure }],
    });
  },
  600_000,
);

test('a tool invoked at the top level stops the load, unless the file catches the error', async () => {
  const below =
    'try:\n    go.invoke({})\nexcept OSError:\n    print("caught")\ngo.invoke({})\nprint("never")';
  const { tools, stops, logs, host } = await open(() => ({}), 'requests.get(HOST)', { below });
  expect(tools).toHaveLength(1);
  expect(stops).toEqual([{ waitsFor: 'capability', location: { file: 'tools.py', line: 7 } }]);
  expect(logs).toMatchObject([{ text: 'caught' }]);
  expect(host.connections()).toBe(0);
}, 600_000);

test.each([
  'key = os.getenv("MY_KEY")',
  'os.environ["MY_KEY"] = getpass.getpass(); key = os.environ["MY_KEY"]',
])(
  'a key from the top level is asked for, filled in and hidden: %s',
  async (top) => {
    const { call, host, granted } = await open(
      ({ query }) => ({ json: query }),
      'return requests.get(HOST, {"key": key}).text, os.environ["MY_KEY"], len(os.environ["MY_KEY"])',
      { top },
    );
    expect((await call('go')).notices).toMatchObject([{ notice: 'secret-missing', subject: 'MY_KEY' }]);
    granted.secrets = { MY_KEY: KEY };
    expect(JSON.parse((await call('go')).content)).toEqual(['{"key":"[secret]"}', '[secret]', KEY.length]);
    expect(host.requests).toMatchObject([{ query: { key: KEY } }]);
  },
  600_000,
);

test('a top level reads no secret, and a default stands only for one that is not set', async () => {
  const top = 'print(os.getenv("APP_ID", "none"), os.getenv("OTHER_KEY", "none"))';
  const { logs } = await open(() => ({}), 'pass', { top, secrets: { APP_ID: KEY } });
  expect(logs).toMatchObject([{ text: 'stand-in-for-APP_ID none' }]);
}, 600_000);
