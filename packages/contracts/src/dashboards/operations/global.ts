import { NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import {
  Card,
  CardCreate,
  CardDraft,
  CardParams,
  CardPatch,
  Dashboard,
  DashboardPatch,
  DraftCard,
} from '../schemas/cards.ts'
import { GlobalTrendQuery, Trends } from '../schemas/trends.ts'

/** Each user has a cross-project dashboard of their own. */
const own = { access: 'signedIn', feature: 'crossProjectDashboard' } as const

export const globalDashboardOperations = {
  getDashboard: operation({
    method: 'GET',
    path: '/dashboard/',
    summary: 'Get your cross-project dashboard, with its values',
    ...own,
    response: Dashboard,
  }),
  updateDashboard: operation({
    method: 'PATCH',
    path: '/dashboard/',
    summary: 'Reorder or delete the cards of your dashboard',
    ...own,
    body: DashboardPatch,
    response: Dashboard,
  }),
  createCard: operation({
    method: 'POST',
    path: '/dashboard/cards/',
    summary: 'Add a card to your dashboard',
    ...own,
    body: CardCreate,
    response: Card,
    status: 201,
  }),
  draftCard: operation({
    method: 'POST',
    path: '/dashboard/cards/draft/',
    summary: 'Get the value of a cross-project card without saving it',
    ...own,
    body: CardDraft,
    response: DraftCard,
  }),
  getCard: operation({
    method: 'GET',
    path: '/dashboard/cards/:cardID/',
    summary: 'Get a card of your dashboard',
    ...own,
    params: CardParams,
    response: Card,
  }),
  updateCard: operation({
    method: 'PATCH',
    path: '/dashboard/cards/:cardID/',
    summary: 'Change a card of your dashboard',
    ...own,
    params: CardParams,
    body: CardPatch,
    response: Card,
  }),
  deleteCard: operation({
    method: 'DELETE',
    path: '/dashboard/cards/:cardID/',
    summary: 'Delete a card of your dashboard',
    ...own,
    params: CardParams,
    response: NoContent,
  }),
  getTrends: operation({
    method: 'GET',
    path: '/dashboard/trends/',
    summary: 'Get the trends of all your projects',
    ...own,
    query: GlobalTrendQuery,
    response: Trends,
  }),
}
