import { reportError } from '../lib/api/report-error.ts'

const RELOADED_KEY = 'reloadedForUpgrade'
const RELOAD_PAUSE_MS = 30_000

/** An upgrade replaces the files that an open tab has yet to fetch. A fresh page has the new names. */
async function reloadIfUpgraded() {
  const page = await (await fetch('/')).text()
  const script = document.querySelector('script[type=module]')?.getAttribute('src') ?? ''
  const isUpgraded = page.includes('type="module"') && !page.includes(script)
  // Replicas of two versions could otherwise keep the page reloading.
  if (!isUpgraded || Date.now() - Number(sessionStorage.getItem(RELOADED_KEY)) < RELOAD_PAUSE_MS)
    return
  sessionStorage.setItem(RELOADED_KEY, String(Date.now()))
  window.location.reload()
}

export function watchFaults() {
  window.addEventListener('error', ({ error }) => error && reportError(error))
  window.addEventListener('unhandledrejection', ({ reason }) => reportError(reason))
  // If the server is away, the screen that failed says so, and offers to reload.
  window.addEventListener('vite:preloadError', () => void reloadIfUpgraded().catch(() => {}))
}
