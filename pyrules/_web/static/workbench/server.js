// Requests. Aborting one hangs up, which makes the server end its work.

const GONE = "The workbench does not answer. Is it still running?";

async function fetched(address, options) {
  try {
    return await (await fetch(address, options)).json();
  } catch {
    return { error: GONE };
  }
}

/** The reply. It has `error` if the request failed. */
export const ask = (action, request, signal) => fetched(`/api/${action}`,
  { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request), signal });

/** A request that is made once, and again only if it fails. */
function remembered(request) {
  let pending;
  return async () => {
    const reply = await (pending ??= request());
    if (reply.error) pending = undefined;
    return reply;
  };
}

export const catalogue = remembered(() => ask("kinds", {}));
export const examples = remembered(() => fetched("/examples"));

export const bytesOf = (reply) => Uint8Array.from(atob(reply.file), (letter) => letter.charCodeAt(0));
