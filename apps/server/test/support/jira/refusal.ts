/** What a route throws to answer as Jira does when it refuses. */
export class Refusal extends Error {
  constructor(
    readonly status,
    message = '',
    errors = {},
  ) {
    super(message)
    this.body = { errorMessages: message ? [message] : [], errors }
  }
}
