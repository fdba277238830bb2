// Part of the shell's development build in the browser, and run before React.

// A remote's Fast Refresh starts after React has, and finds only the renderers that this hook has recorded.
const hook = Reflect.get(window, '__REACT_DEVTOOLS_GLOBAL_HOOK__');
const { inject } = hook;
hook.inject = (/** @type {object} */ renderer) => {
  const id = inject.call(hook, renderer);
  hook.renderers.set(id, renderer);
  return id;
};

const overlay = Object.assign(document.createElement('pre'), { popover: 'manual', id: 'build-errors' });
overlay.style.cssText = 'padding:24px;max-width:90vw;max-height:90vh;white-space:pre-wrap;background:#fff';

// One connection serves every remote, since a browser allows an origin only six.
new EventSource('/dev/events').addEventListener('message', ({ data }) => {
  const { hashes, errors } = JSON.parse(data);
  overlay.textContent = errors;
  if (errors) return document.body.appendChild(overlay).showPopover();
  overlay.remove();
  dispatchEvent(new CustomEvent('nikhaar:built', { detail: hashes }));
});
