export const api = `
# Inventory
- Compare the documented operations with those that answer
- Old versions and test environments are closed, or equally protected
- Schema introspection and debug routes are off in production

# Authentication
- Every operation that is not public refuses a missing token
- A token's signature, algorithm, issuer, audience and expiry are checked
- Tokens and keys can be revoked, and stay out of addresses and logs
- OAuth flows check the redirect address, the state and PKCE

# Authorisation
- Each id in a path, query or body is checked against the caller
- A child cannot be reached through someone else's parent
- Administrative operations refuse ordinary tokens, with every method
- Replies hold only the fields that the caller may see
- Requests can set only the fields that the caller may change

# Input
- Bodies are checked against a schema, and the content type is enforced
- Filters and sort keys cannot change the query
- XML entities and unsafe deserialisation are off
- Webhook and import addresses cannot point inward

# Resources
- Calls are rate-limited for each caller
- Page size, body size, batch size and query depth have limits
- Costly actions, such as sending a text message, have their own limits

# Integrations
- Incoming webhooks are signed, and cannot be replayed
- Replies of other services are treated as untrusted input

# Transport and errors
- Only current TLS is accepted
- Cross-origin access is granted only to known origins
- Errors have one shape, and reveal no internals
`
