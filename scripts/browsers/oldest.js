/** The oldest browsers that the site supports. The compiler, the build's check and the tests all start from here. */
export const OLDEST = { chrome: '100', ios: '15.4' };

/**
 * What the oldest browsers lack and a build may use all the same, each with the reason why nothing breaks.
 * @type {Record<string, string>}
 */
export const HARMLESS = {
  '@page': 'A bill prints on the paper, and with the margins, that the print dialog has.',
  'align-content:start': 'It is lacking only in flex boxes, where the lines then spread out.',
  'place-self:end': 'It is lacking only in flex boxes, and is used in grids.',
  'break-after:avoid': 'A printed heading may end a column.',
  'cursor:pointer': 'A phone has no cursor.',
  'cursor:not-allowed': 'A phone has no cursor.',
  'cursor:zoom-in': 'A phone has no cursor.',
  'forced-color-adjust': 'A phone forces no colours.',
  'overflow-anchor': 'A browser without it does not anchor its scrolling either.',
  'overscroll-behavior': 'The page behind scrolls on at the end of a list.',
  'Notification.permission': 'It is read only where `Notification` exists.',
  'Notification.requestPermission': 'It is called only where `Notification` exists.',
  resize: 'The box keeps its size.',
  'scrollbar-color': 'The scroll bar keeps its usual look.',
  'scrollbar-width': 'The scroll bar keeps its usual look.',
  size: 'It is used only in `@page`.',
  'text-wrap': 'The lines break as usual.',
  'the attribute autoFocus': 'React gives the focus itself.',
  'the attribute fetchPriority': 'It is only a hint.',
  'the attribute is': 'React passes it on to custom elements, and no page has one.',
};
