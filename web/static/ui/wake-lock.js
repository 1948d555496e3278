let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function renew() {
  lock?.then((held) => held?.release());
  // Plain HTTP has no wake lock, and a phone that is saving power refuses it.
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// The browser drops the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", renew);

/**
 * Keeps the screen from dimming, or lets it again.
 * @param {boolean} awake
 */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}
