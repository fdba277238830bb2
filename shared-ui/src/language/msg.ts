/** Marks a message that is written outside a component, and is passed to `t` later. */
export function msg<const Message extends string>(message: Message): Message {
  return message;
}
