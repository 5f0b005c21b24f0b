/** The key code of a key that an input method has taken. */
const INPUT_METHOD = 229;

/** Enter, but not the one that confirms an input method's word. Safari sends that one late. */
export function isPlainEnter(event: KeyboardEvent): boolean {
  const code: unknown = Reflect.get(event, 'keyCode');
  return event.key === 'Enter' && !event.isComposing && code !== INPUT_METHOD;
}
