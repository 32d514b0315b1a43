import { expect, test } from 'vitest'
import { maskCredentials, maskHttpMessage, shortenSnippet } from '../src/masking/index.ts'

const SECRET = 'q7Zr2LmX9vTb4KpW1s'

/** In each text, § stands for the secret. */
const withSecret = (text) => text.replaceAll('§', SECRET)
const hidden = (text) => text.replaceAll('§', '[hidden]')

test.each([
  '/cb?access_token=§&state=1',
  '/cb#id_token=§',
  '/map?key=§',
  '/cart;jsessionid=§',
  '/login?next=%2Fcb%3Faccess_token%3D§%26a%3D1',
  '/f?X-Amz-Signature=§&X-Amz-Date=1',
  '/reset-password/§',
  'user%5Bpassword%5D=§&user[name]=ann',
  'user[password_confirmation]=§',
  'See [it](https://example.com/?apiKey=§), or `pwd=§`.',
  'postgres://app:§@db.example.com/shop',
  'Server=db;Password=§;User Id=app',
  '{"user":"ann","newPassword": "§","token_type":"Bearer"}',
  '{"body":"{\\"client_secret\\":\\"§\\"}"}',
  '{"tokens":["§","§"],"next":"b"}',
  '{"token":{"value":"§"}}',
  '[{"name":"X-Api-Key","value":"§"}]',
  "{ password: '§', user: 'ann' }",
  '<wsse:Password Type="text">§</wsse:Password>',
  '<secret><![CDATA[§]]></secret>',
  '<input type="hidden" name="csrfmiddlewaretoken" value="§">',
  '<input value="§" name="_token">',
  'Content-Disposition: form-data; name="password"\r\n\r\n§\r\n--x',
  'DB_PASSWORD=§\nDB_HOST=db',
  'aws_secret_access_key = §',
  '  password: §\n  user: ann',
  "curl -H 'PRIVATE-TOKEN: §' -u ann:§ -d 'pass=§' https://example.com",
  'curl -H "Authorization: Bearer §" --password § https://example.com',
  'Send `Cookie: sid=§; lang=§` with it.',
  'It sets Set-Cookie: sid=§; Path=/ and no more.',
  '> Authorization: token §',
  'The header was Bearer § at the time.',
  '**Password:** §',
  '- **X-Api-Key**: `§` is in the page',
  'We used **password=§** and password=`§`, or password:§ too.',
  'It had Cookie: `sid=§; a=§` then.',
  '| Password | § |',
  'New-Object System.Net.Cookie("remember", "§", "/")',
  '-Body "{`"password`":`"§`"}" -Password "§"',
  'ConvertTo-SecureString "§" -AsPlainText',
  '--data-raw ^"^{^\\^"password^\\^":^\\^"§^\\^"^}^"',
  "define('DB_PASSWORD', '§');",
  '- name: DB_PASSWORD\n  value: §',
  'DB_PASSWORD = § # live\npassword= §\ndb.password.prod=§',
  'https://hooks.slack.com/services/T0/B0/§',
  "mysql -h db -p§ && sshpass -p § ssh a; nxc smb b -u ann -p '§'; curl -uann:§ c",
  'psexec.py corp/ann:§@192.0.2.1',
])('masks %s', (text) => {
  expect(maskCredentials(withSecret(text))).toBe(hidden(text))
  expect(maskCredentials(hidden(text))).toBe(hidden(text))
})

test.each([
  ['eyJhbGciOiJub25lIn0.eyJzdWIiOiIxIn0.c2ln', '[hidden]'],
  [`AKIA${'EXAMPLE0'.repeat(2)}`, '[hidden]'],
  ['{"pin": 1234}', '{"pin": "[hidden]"}'],
  [
    'APP_KEY=base64:2fl+Ktvk9aB3xQ7zLm==\nDB_PASSWORD=a&b<c',
    'APP_KEY=[hidden]\nDB_PASSWORD=[hidden]',
  ],
  ['postgres://app:p@ss@db/app', 'postgres://app:[hidden]@db/app'],
  ['curl --cookie "a=1; b=2" c', 'curl --cookie "[hidden]" c'],
  ['password: |\n  one\n  two\nuser: ann', 'password: [hidden]\nuser: ann'],
  [
    'KEY="-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----"',
    'KEY="-----BEGIN PRIVATE KEY-----[hidden]-----END PRIVATE KEY-----"',
  ],
  [
    'PRIVATE_KEY="-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----"',
    'PRIVATE_KEY="[hidden]"',
  ],
  [
    `-----BEGIN PRIVATE KEY-----\n${SECRET}\n\n## Impact`,
    '-----BEGIN PRIVATE KEY-----[hidden]\n\n## Impact',
  ],
  [
    '-----BEGIN RSA PRIVATE KEY-----\nAAAA\n-----END RSA PRIVATE KEY-----',
    '-----BEGIN RSA PRIVATE KEY-----[hidden]-----END RSA PRIVATE KEY-----',
  ],
])('masks %s by its form', (text, masked) => expect(maskCredentials(text)).toBe(masked))

test.each([
  'Authorization: the server does not check the role.',
  'Password: at least twelve characters',
  'https://auth.example.com:8443/find?q=<script>&author=ann&code=404',
  'src/auth/token.ts:12',
  '/read?file=../../etc/passwd',
  'Access-Control-Allow-Credentials: true',
  'WWW-Authenticate: Basic realm="shop"',
  '{"key":"colour","code":"not_found","password":null,"token_expires_in":60}',
  'connect(password=os.environ["DB_PASSWORD"])',
  'const token = readToken(request)',
  'WHERE password=? AND token=$TOKEN',
  '<input type="password" name="password" autocomplete="on">',
  'The cookie: JSESSIONID',
  'It starts with -----BEGIN RSA PRIVATE KEY----- and is readable.\n\n## Impact',
  'sqlmap -u https://shop.example.com/item?id=1 --batch',
  'docker run -u 1000:1000 -p 80:80 example/shop:1.2@sha256:abc',
  '{"max_tokens":4096}',
  'The "token=" parameter, and `password=` or `Cookie:` too.',
  'Missing auth: /api/admin/users',
  'Weak password: 6 characters accepted',
  '/etc/passwd: root:x:0:0:root:/root:/bin/bash',
  'Use the --password option.',
  '| Password | Role |',
  'CVE-2013-4235 in passwd: shadow-utils: a race condition',
  'Enter your credentials: <br />',
  'DES-CBC3-SHA Kx=RSA Auth=RSA',
])('leaves %s', (text) => expect(maskCredentials(text)).toBe(text))

test('a message keeps its shape, its schemes and the attributes of its cookies', () => {
  const message = [
    'POST /login?access_token=§ HTTP/1.1',
    'Host: shop.example.com',
    'authorization: Basic §',
    'X-Amz-Security-Token:§',
    'Ocp-Apim-Subscription-Key: §',
    'Cookie: a=§; b=§',
    'Set-Cookie: sid=§; Path=/; HttpOnly',
    'Referer: https://shop.example.com/?token=§',
    '',
    'user=ann&password=§&remember=1',
  ].join('\r\n')
  expect(maskHttpMessage(withSecret(message))).toBe(hidden(message))
  const spaced = message.replace(/(?<=Token:|password=)§/g, "three plain words' -- x")
  expect(maskHttpMessage(withSecret(spaced))).toBe(hidden(message))
})

test.each([
  [SECRET, 'q7Zr…[hidden]'],
  [`${SECRET}==`, 'q7Zr…[hidden]'],
  [`const API_KEY = "${SECRET}";`, 'const API_KEY = "q7Zr…[hidden]'],
  ['abc', '…[hidden]'],
])('of the found secret %s, a prefix stays', (snippet, kept) => {
  expect(shortenSnippet(snippet)).toBe(kept)
  expect(shortenSnippet(kept)).toBe(kept)
})
