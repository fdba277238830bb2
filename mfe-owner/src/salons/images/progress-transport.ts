import type { Transport } from '@nikhaar/contract';

/** Sends a form and reports the share sent so far, which `fetch` cannot do. */
export function progressTransport(onProgress: (share: number) => void): Transport {
  return (path, { method = 'POST', headers, body, signal }) =>
    new Promise((resolve, reject) => {
      const xhr = new XMLHttpRequest();
      xhr.open(method, path);
      for (const [name, value] of new Headers(headers)) xhr.setRequestHeader(name, value);
      signal?.addEventListener('abort', () => xhr.abort());
      xhr.upload.onprogress = ({ loaded, total }): void => onProgress(loaded / (total || 1));
      xhr.onloadend = (): void => {
        if (xhr.status === 0) reject(new Error('The upload got no answer'));
        else resolve(new Response(xhr.responseText || null, { status: xhr.status }));
      };
      xhr.send(body instanceof FormData ? body : null);
    });
}
