const QUIET = { log: false };

/** Waits until nothing is loading or moving. Every spinner and skeleton is an animation. */
export function settle() {
  cy.document(QUIET).should((page) => {
    const moving = page.getAnimations().filter(({ playState }) => playState === 'running');
    expect(moving, `animations at ${page.location.pathname}`).to.have.length(0);
  });
}

function pushAddress(address) {
  cy.window(QUIET).then((page) => {
    page.history.pushState(null, '', address);
    page.dispatchEvent(new page.PopStateEvent('popstate'));
  });
}

/**
 * Opens a page through the running app's router, which is much quicker than `cy.visit`. It goes by way of the
 * not-found page, so that nothing left of the page before can pass for the new one.
 */
export function navigate(address) {
  pushAddress('/nowhere');
  cy.get('main h1', QUIET).should('contain', 'Page Not Found');
  pushAddress(address);
  cy.get('main h1', QUIET).should((heading) => expect(heading.text(), address).not.to.contain('Not Found'));
  settle();
}
