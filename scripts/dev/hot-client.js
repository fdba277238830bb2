// Part of each development build in the browser. It applies that build's updates, and no other's.

/** @param {Event} event */
async function update(event) {
  // @ts-expect-error The bundler provides `webpackHot`, PACKAGE_NAME and the hash.
  const [hot, name, hash] = [import.meta.webpackHot, PACKAGE_NAME, () => __webpack_hash__];
  const wanted = /** @type {CustomEvent<Record<string, string>>} */ (event).detail[name];
  try {
    while (wanted && wanted !== hash() && hot.status() === 'idle') if (!(await hot.check(true))) return;
  } catch {
    // The module exports more than components, so its state cannot be kept.
    location.reload();
  }
}

addEventListener('nikhaar:built', update);
