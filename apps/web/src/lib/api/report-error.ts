// Tells the operator's collector of faults in the page, if /ext/error-reporting.json names one.
const MAX_REPORTS = 10

let reports = 0

async function send({ message, stack }: Error) {
  const settings = await fetch('/ext/error-reporting.json')
  const { url } = (await settings.json()) as { url?: string }
  if (!url) return
  await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    // Neither the sign-in nor the query, which holds search text and tokens.
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    body: JSON.stringify({ message, stack, path: window.location.pathname }),
  })
}

export function reportError(error: unknown) {
  if (++reports > MAX_REPORTS) return
  send(error instanceof Error ? error : new Error(String(error))).catch((failure: unknown) =>
    console.warn('A fault could not be reported', failure),
  )
}
