import { compact } from '../../../kernel/json';
import type { Script, ScriptRunner } from '../../../kernel/script/script';
import type { NewStep } from '../../../kernel/step';
import { isInterrupted } from './is-interrupted';
import { GraphRecorder } from './recorder';
import type { ShownGraphs } from './shown-graphs.svelte';
import { WaitTracker } from './wait-tracker';

/** The same runner, whose last step also holds what the script's graphs did. */
export const watchingGraphs =
  (runner: ScriptRunner, shown: Pick<ShownGraphs, 'follow'>): ScriptRunner =>
  async (script, file, options) => {
    const recorder = new GraphRecorder();
    const tracker = new WaitTracker();

    const watched: Script = (listener) =>
      script({
        ...listener,
        onGraph(event) {
          recorder.add(event);
          tracker.add(event);
          shown.follow(() => recorder.log);
        },
        onToolUse(use) {
          if (!isInterrupted(use)) recorder.toolUsed(use);
          listener.onToolUse(use);
        },
      });

    function record(step: NewStep): void {
      if (step.kind !== 'halt' || !step.program) {
        recorder.stepRecorded(step);
        return options.record(step);
      }
      const { waits } = tracker;
      const added = compact({ graphLog: recorder.log, waits: waits.length ? waits : undefined });
      options.record({ ...step, program: { ...step.program, ...added } });
    }

    try {
      await runner(watched, file, { ...options, record });
    } finally {
      if (recorder.log) shown.follow();
    }
  };
