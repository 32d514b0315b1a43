import { z } from 'zod'
import { Id, NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import { ActiveSignIn, MfaChallenge, SignIn } from '../schemas/sessions.ts'
import { User, UserParams } from '../schemas/users.ts'

export const sessionOperations = {
  signIn: operation({
    method: 'POST',
    path: '/session/',
    summary: 'Sign in',
    access: 'public',
    body: SignIn,
    response: z.union([User, MfaChallenge]),
  }),
  getSession: operation({
    method: 'GET',
    path: '/session/',
    summary: 'Get the current user',
    access: 'session',
    response: User,
  }),
  signOut: operation({
    method: 'DELETE',
    path: '/session/',
    summary: 'Sign out',
    access: 'public',
    response: NoContent,
  }),
  listSignIns: operation({
    method: 'GET',
    path: '/users/:userID/sessions/',
    summary: "List a user's active sign-ins",
    access: 'selfOrAdmin',
    params: UserParams,
    response: z.array(ActiveSignIn),
  }),
  endAllSignIns: operation({
    method: 'DELETE',
    path: '/users/:userID/sessions/',
    summary: 'Sign a user out everywhere',
    access: 'selfOrAdmin',
    params: UserParams,
    response: NoContent,
  }),
  endSignIn: operation({
    method: 'DELETE',
    path: '/users/:userID/sessions/:sessionID/',
    summary: "End one of a user's sign-ins",
    access: 'selfOrAdmin',
    params: UserParams.extend({ sessionID: Id }),
    response: NoContent,
  }),
}
