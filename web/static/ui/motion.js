/** Whether to leave out motion that a script makes. Style sheets need not ask: base.css stops their animations. */
export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
