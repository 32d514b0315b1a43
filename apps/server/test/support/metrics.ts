/** The value of one series, such as `drydock_mails{state="failed"}`, in a scrape. */
export function valueIn(scrape, series) {
  const line = scrape.split('\n').find((each) => each.startsWith(`${series} `))
  return line && Number(line.slice(series.length))
}
