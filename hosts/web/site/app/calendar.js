// The date where the player is.

const LOOK_MILLISECONDS = 10_000;

/** @returns {string} As in 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/**
 * Tells of each change, whether by midnight, a journey or a clock that was set.
 * @param {(message: {type: string, date: string}) => void} send
 */
export function watch(send) {
  let known = today();
  setInterval(() => {
    const date = today();
    if (date !== known) send({ type: "today", date });
    known = date;
  }, LOOK_MILLISECONDS);
}
