// A real OpenID provider on loopback, with a sign-in page of one field.
import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { text } from 'node:stream/consumers'
import { SignJWT } from 'jose'
import Provider from 'oidc-provider'
import { Agent, buildConnector, fetch } from 'undici'
import { afterAll } from 'vitest'

export const CLIENT = { clientId: 'drydock', clientSecret: 'a secret+with/odd~signs' }

const FORM = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
  <form method="post"><label>Subject<input name="account"></label><button>Continue</button></form>`

const CLAIMS = {
  email: ['email', 'email_verified'],
  profile: ['preferred_username', 'given_name', 'family_name', 'groups', 'realm_access'],
}

/** With `tls`, it speaks https under the name `tls.host`, which only the test can lead to its port. */
export function useOidcProvider(tls) {
  const server = tls ? createTlsServer(tls.identity) : createServer()
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  let provider

  async function interact(request, response) {
    if (request.method === 'GET') return response.setHeader('content-type', 'text/html').end(FORM)
    const accountId = new URLSearchParams(await text(request)).get('account')
    if (!peer.people.has(accountId))
      return provider.interactionFinished(request, response, { error: 'access_denied' })
    const { params } = await provider.interactionDetails(request, response)
    const grant = new provider.Grant({ accountId, clientId: CLIENT.clientId })
    grant.addOIDCScope(params.scope)
    const result = { login: { accountId }, consent: { grantId: await grant.save() } }
    return provider.interactionFinished(request, response, result)
  }

  const connect = buildConnector({ ca: tls?.ca })
  const browser = new Agent({
    connect: (options, done) =>
      connect({ ...options, hostname: '127.0.0.1', port: peer.port }, done),
  })

  const peer = {
    issuer: '',
    port: 0,
    /** Claims by subject. */
    people: new Map(),
    isDown: false,

    async start({ redirectUri, backchannelLogoutUri }) {
      await once(server.listen(0, '127.0.0.1'), 'listening')
      peer.port = server.address().port
      peer.issuer = tls ? `https://${tls.host}` : `http://127.0.0.1:${peer.port}`
      provider = new Provider(peer.issuer, {
        clients: [
          {
            client_id: CLIENT.clientId,
            client_secret: CLIENT.clientSecret,
            token_endpoint_auth_method: 'client_secret_post',
            grant_types: ['authorization_code', 'refresh_token'],
            redirect_uris: [redirectUri],
            backchannel_logout_uri: backchannelLogoutUri,
            backchannel_logout_session_required: true,
          },
        ],
        jwks: { keys: [privateKey.export({ format: 'jwk' })] },
        cookies: { keys: ['for tests'] },
        claims: CLAIMS,
        pkce: { required: () => true },
        rotateRefreshToken: true,
        features: { devInteractions: { enabled: false }, backchannelLogout: { enabled: true } },
        ttl: Object.fromEntries(
          ['AccessToken', 'Grant', 'IdToken', 'Interaction', 'RefreshToken', 'Session'].map(
            (kind) => [kind, 3600],
          ),
        ),
        // The built-in page fetches a font from elsewhere.
        renderError: (ctx, error) => void (ctx.body = error),
        findAccount: (_, sub) =>
          peer.people.has(sub)
            ? { accountId: sub, claims: () => ({ sub, ...peer.people.get(sub) }) }
            : undefined,
      })
      const answer = provider.callback()
      server.on('request', (request, response) => {
        if (peer.isDown) request.destroy()
        else void (request.url.startsWith('/interaction/') ? interact : answer)(request, response)
      })
    },

    /** Does as a new browser would, from Drydock's redirect on. Gives the query that it comes back with. */
    async visit(start, account) {
      const cookies = new Map()
      let url = new URL(start)
      while (url.origin === peer.issuer) {
        const form = { method: 'POST', body: new URLSearchParams({ account }) }
        const reply = await fetch(url, {
          ...(url.pathname.startsWith('/interaction/') && form),
          headers: { cookie: [...cookies.values()].join('; ') },
          redirect: 'manual',
          dispatcher: browser,
        })
        for (const line of reply.headers.getSetCookie())
          cookies.set(line.split('=')[0], line.split(';')[0])
        if (!reply.headers.has('location')) throw new Error(await reply.text())
        url = new URL(reply.headers.get('location'), url)
      }
      return url.search
    },

    /** Has the provider send its own logout token. */
    logOut: async (sub, sid) =>
      (await provider.Client.find(CLIENT.clientId)).backchannelLogout(sub, sid),

    sign: (claims, key = privateKey) =>
      new SignJWT({
        iss: peer.issuer,
        aud: CLIENT.clientId,
        iat: Math.floor(Date.now() / 1000),
        ...claims,
      })
        .setProtectedHeader({ alg: 'RS256' })
        .sign(key),
  }

  afterAll(() => {
    server.close()
    server.closeAllConnections()
  })

  return peer
}
