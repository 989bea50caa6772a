/** The part of the loop that a line is. */
export type LoopPart = 'system' | 'question' | 'ask' | 'answer' | 'call';

type Line = [code: string, part?: LoopPart];

/** The loop that Toolglass runs, as one would write it by hand with LangChain. */
export const MANUAL_LOOP: Record<'python' | 'typescript', Line[]> = {
  python: [
    ['llm = model.bind_tools(tools)'],
    ['by_name = {t.name: t for t in tools}'],
    ['messages = [SystemMessage(prompt)] if prompt else []', 'system'],
    ['messages.append(HumanMessage(question))', 'question'],
    ['while True:'],
    ['    ai_msg = llm.invoke(messages)', 'ask'],
    ['    messages.append(ai_msg)', 'ask'],
    ['    if not ai_msg.tool_calls: break', 'answer'],
    ['    for tool_call in ai_msg.tool_calls:'],
    ['        tool_msg = by_name[tool_call["name"]].invoke(tool_call)', 'call'],
    ['        messages.append(tool_msg)', 'call'],
  ],
  typescript: [
    ['const llm = model.bindTools(tools);'],
    ['const byName = Object.fromEntries(tools.map((t) => [t.name, t]));'],
    ['const messages = prompt ? [new SystemMessage(prompt)] : [];', 'system'],
    ['messages.push(new HumanMessage(question));', 'question'],
    ['while (true) {'],
    ['  const aiMsg = await llm.invoke(messages);', 'ask'],
    ['  messages.push(aiMsg);', 'ask'],
    ['  if (!aiMsg.tool_calls?.length) break;', 'answer'],
    ['  for (const toolCall of aiMsg.tool_calls)'],
    ['    messages.push(await byName[toolCall.name].invoke(toolCall));', 'call'],
    ['}'],
  ],
};
