export const en = {
  settings:
    'Replies that this small model really gave to this lesson’s own wordings, at temperature 0. The tools really run. If the model would read anything else, the replay stops and says so.',
  whoAnswers: 'Who answers',
  who: {
    recorded:
      'The replies here are a recording of a small real model, made for this lesson’s own wordings. To have it read yours, run it in this page.',
    live: 'A live model is answering, so it may not do what this lesson says the recorded one did.',
    nobody: 'No model is reading your words now.',
  },
  useRecording: 'Play the recording',
  left: 'It holds only this lesson’s own wordings and questions. What the model makes of yours, only a live one can tell. You can finish the lesson without one.',
  preparedCannotRead: 'Prepared replies read nothing, and say the same whatever you wrote.',
  usePrepared: 'Go on with prepared replies',

  tried: {
    passes: 'A small real model manages this lesson too',
    fails: 'A small model fails here.',
    unmet: (model: string) => `Given the solution, ${model} did not get this done:`,
    wrong: (model: string) => `Given the solution, ${model} did not reach the right answer.`,
    whatItDid: 'What it did',
    recorded: (model: string) => `Recorded from ${model}, on the solution, at temperature 0.`,
    kinds: { human: 'Question', ai: 'Model', tool: 'Result' },
  },

  measured: {
    title: 'A recorded trial',
    whose: (model: string) =>
      `${model} on this lesson’s own cases and wordings, not on yours. Each case was asked once, at temperature 0.`,
    score: (passed: number, all: number) => `${passed} of ${all}`,
    clear: 'The gap is more than noise.',
    unclear: 'With so few cases, that gap could still be noise.',
    stillMisses: (count: number) => `Even with the better words, so small a model misses ${count}.`,
    eachCase: 'See each case',
    legend: 'A cell shows what it chose, and the odds that it gave the expected choice.',
    question: 'Case',
    expects: (choice: string) => `Expects: ${choice}`,
    noCall: 'no call',
    passed: 'Passed',
    missed: 'Missed',
    chance: (percent: string) => `Odds of the expected: ${percent}`,
  },
};

export const zh: typeof en = {
  settings:
    '回放这个小模型对本课自带的几种写法真实给出的回复（温度为 0），工具是真的在运行。如果模型会读到别的内容，回放会停下并说明原因。',
  whoAnswers: '谁在回答',
  who: {
    recorded:
      '这里的回复录自一个真实的小模型，只包含本课自带的几种写法。它有时会用英文回答。想让它读你写的内容，可以在页面里运行它。',
    live: '现在由实时运行的模型回答，它的表现可能和课文里说的录制结果不同。',
    nobody: '现在没有模型在读你写的内容。',
  },
  useRecording: '改用录制回放',
  left: '录制里只有本课自带的写法和问题。模型对你写的内容会怎么回应，只有实时运行才知道。不过没有模型也能完成本课。',
  preparedCannotRead: '预设回复不会阅读，不管你写什么，它说的都一样。',
  usePrepared: '改用预设回复继续',

  tried: {
    passes: '真实的小模型也能完成这一课',
    fails: '小模型在这一课会出错。',
    unmet: (model) => `即使用上参考答案，${model} 也没能做到：`,
    wrong: (model) => `即使用上参考答案，${model} 也没能给出正确的回答。`,
    whatItDid: '看看它是怎么做的',
    recorded: (model) => `录自 ${model}，用的是参考答案，温度为 0。`,
    kinds: { human: '问题', ai: '模型', tool: '结果' },
  },

  measured: {
    title: '一次录制好的试验',
    whose: (model) =>
      `这是 ${model} 在本课自带的用例和写法上的成绩，不是你的写法。每条用例问一次，温度为 0。`,
    score: (passed, all) => `${passed} / ${all}`,
    clear: '这个差距超出了随机波动。',
    unclear: '用例这么少，这个差距仍可能只是随机波动。',
    stillMisses: (count) => `即使用了更好的写法，这么小的模型仍有 ${count} 条没通过。`,
    eachCase: '逐条查看',
    legend: '每一格是它的选择，以及它做出期望选择的概率。',
    question: '用例',
    expects: (choice) => `期望：${choice}`,
    noCall: '不调用',
    passed: '通过',
    missed: '未通过',
    chance: (percent) => `选对的概率：${percent}`,
  },
};
