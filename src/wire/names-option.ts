/** How servers speak of an option without its name. */
const OTHER_WORDS = new Map([
  ['stop', /stop[_ ]?sequence/i],
  ['include', /encrypted content is not supported/i],
  ['stream_options', /include_usage/],
  ['tool_choice', /forced tool/i],
  ['parallel_tool_calls', /parallel (tool|function).call|disable_parallel/i],
]);

export function namesOption(complaint: string, option: string): boolean {
  if (OTHER_WORDS.get(option)?.test(complaint)) return true;
  if (!/^\w+$/.test(option)) return false;
  // An everyday word, such as "stop", counts only where it stands as a name.
  const pattern = option.includes('_')
    ? `\\b${option.replaceAll('_', '[_ ]?')}\\b`
    : `(['"\`]|\\w\\.|: |(parameter|argument|field|property|support|unsupported|invalid)s? )${option}\\b|\\b${option}(:| (is|parameter|must|参数))`;
  return new RegExp(pattern, 'i').test(complaint);
}
