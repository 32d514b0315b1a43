// A tab loads by itself, on live updates and timers. That must not keep a sign-in from going idle.
const ATTENDED_MS = 60_000

/** Opening the page counts. */
let lastUsed = Date.now()

export function watchAttendance() {
  for (const type of ['pointerdown', 'click', 'keydown', 'wheel'])
    window.addEventListener(type, () => (lastUsed = Date.now()), { capture: true, passive: true })
}

export const isUnattended = () => Date.now() - lastUsed > ATTENDED_MS
