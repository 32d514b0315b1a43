export const mobile = `
# The package
- The release build is signed, and cannot be debugged
- It holds no secrets, test accounts or staging addresses
- It asks only for the permissions that it uses
- Its libraries have no known vulnerabilities

# Data on the device
- Tokens and keys are in the platform's key store
- Databases, caches and preferences hold nothing sensitive in clear text
- Backups leave sensitive data out
- Logs, the clipboard, notifications and the app switcher show no secrets
- Signing out removes the user's data

# Network
- All traffic uses TLS, and the certificate and host name are checked
- Pinning, where it is used, covers every connection and has a spare key
- The server repeats every check that the app makes

# Signing in
- Biometrics unlock a key, and do not merely answer yes
- A local PIN has a limit on attempts
- Sensitive actions ask for authentication again

# The platform
- Exported components and app extensions check their callers
- Deep links are verified, and their parameters treated as untrusted
- Web views load only trusted content, with file access and bridges limited

# Cryptography
- Algorithms and modes are current, and come from the platform
- Keys and random values come from a secure generator

# Privacy
- Analytics and third-party kits receive only what the user agreed to
- An outdated version can be made to update
`
