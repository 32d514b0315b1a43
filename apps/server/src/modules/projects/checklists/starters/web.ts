export const web = `
# Mapping
- List the hosts, entry points and roles that are in scope
- Identify the frameworks and components, and their versions
- Look for backups, source maps, admin pages and debug routes

# Transport and headers
- Every page is served over current TLS, with HSTS
- The content security policy limits script, framing and form targets
- Cross-origin access is granted only to known origins
- Private replies are not cached

# Signing in
- Default and test accounts are gone
- Guessing passwords and codes is slowed down
- Replies do not tell which accounts exist
- A reset link works once, and not for long
- The second factor cannot be skipped or replayed

# Sessions
- Cookies are Secure, HttpOnly and SameSite
- The session id changes at sign-in
- Signing out, and a new password, end sessions on the server
- Other sites cannot make a signed-in browser change anything

# Access control
- One user cannot read or change another's records
- Each role is refused what lies above it, on the server
- One tenant cannot reach another's data
- Extra fields in a request do not raise privileges

# Input
- Queries take input only as parameters
- Output is encoded for HTML, attributes, script and addresses
- Input does not reach a shell, a template engine or a deserialiser
- File names and paths cannot leave their folder
- Addresses that the server fetches cannot point inward
- Uploads are checked, and served with a harmless type
- Redirects lead only to known places

# Business logic
- Prices, amounts and limits are decided by the server
- The steps of a process cannot be skipped or reordered
- Simultaneous requests cannot spend one thing twice

# Errors and logs
- Errors reveal no stack traces, queries or secrets
- Security events are logged, without credentials
`
