import { operation } from '../../operation.ts'
import { NoContent } from '../../common.ts'
import { SignIn, User } from '../schemas/users.ts'

export const sessionOperations = {
  signIn: operation({
    method: 'POST',
    path: '/session/',
    summary: 'Sign in',
    access: 'public',
    body: SignIn,
    response: User,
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
}
