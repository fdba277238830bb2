const BUILT_FILE = /\.c?js(:\d+){0,2}$/;
const PLACE_IN_FILE = /(:\d+){1,2}$/;

/** A script's address is what a developer needs. Any other may name a person, or be a secret link. */
function scrubAddress(address: string): string {
  // After a route's parameter, a question mark only makes that optional.
  const [path = '', query] = address.split(/(?:(?<!\/:[a-z]+)\?|#)(.*)/);
  if (BUILT_FILE.test(path))
    return path.replace(/\/\/[^/]*@/, '//') + (PLACE_IN_FILE.exec(query ?? '')?.[0] ?? '');
  const kept = path
    .replace(/\/\/[^/]*@/, '//')
    .replace(/(?<!\/)\/(?!\/|(?::?[a-z-]{1,19}\??)(?:\/|$))[^/]+/g, '/…');
  return query ? `${kept}?…` : kept;
}

/** Takes what may be secret or personal out of an error's text. It never makes the text longer than it was. */
export function scrub(text: string): string {
  return text
    .replace(/\p{Cc}/gu, (control) => (control === '\n' ? control : ' '))
    .replace(/(?:https?:\/\/|(?<![\w./@-])\/(?=[\w?#]))[^\s"'`<>()]*/g, scrubAddress)
    .replace(/[\w.+-]{1,64}@[\w-]+\.[a-z][\w.-]*/gi, '…')
    .replace(/(?<![\w-])(?=[\w-]*\d)[\w-]{20,}|(?<!\w)\d{10,}(?![\w/.])/g, '…')
    .slice(0, text.length)
    .replace(/\p{Cs}/gu, '…');
}
