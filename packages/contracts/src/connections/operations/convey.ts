import { operation } from '../../operation.ts'
import { Envelope, SignedContent } from '../schemas/convey.ts'

// Public, since a connection's signature stands in for a sign-in.
export const conveyOperations = {
  conveyMessages: operation({
    method: 'POST',
    path: '/convey/message/',
    summary: 'For a connected instance: deliver its messages, and fetch those that wait for it',
    access: 'public',
    body: Envelope,
    response: SignedContent,
  }),
  conveyReports: operation({
    method: 'POST',
    path: '/convey/report/',
    summary: 'For a connected instance: confirm or reject the messages that it has fetched',
    access: 'public',
    body: Envelope,
    response: SignedContent,
  }),
}
