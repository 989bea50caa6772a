// How LangChain gets from a model's name to a class. The page answers whichever asks, so ChatOpenAI serves for
// a provider that is not here, and the console says so.
import { opened } from '../open-packages';

const FALLBACK = '@langchain/openai';

export function anyProvider(model: string | undefined): string {
  console.warn(`LangChain knows no provider for the model ${model}, so ChatOpenAI is used here.`);
  return 'openai';
}

export function chatModelClass({
  package: name,
  className,
}: {
  package: string;
  className: string;
}): unknown {
  const own = opened.get(name);
  if (own) return Reflect.get(own, className);
  const fallback = opened.get(FALLBACK);
  if (!fallback) throw new Error(`A model’s name needs its package. Add this line: import "${name}"`);
  console.warn(`${name} is not loaded, so ChatOpenAI is used here in place of ${className}.`);
  return Reflect.get(fallback, 'ChatOpenAI');
}
