/**
 * Lets the database store one batch while the server works out the next. Unlike `Promise.all`, it
 * fails only once both have ended, so that no statement follows its transaction's rollback.
 */
export async function sideBySide<Result>(
  storing: Promise<unknown>,
  working: Promise<Result>,
): Promise<Result> {
  await Promise.allSettled([storing, working])
  await storing
  return working
}
