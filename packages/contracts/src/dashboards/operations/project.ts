import { z } from 'zod'
import { NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import { ProjectParams } from '../../projects/schemas/projects.ts'
import {
  Card,
  CardCreate,
  CardDraft,
  CardParams,
  CardPatch,
  CardSelection,
  Dashboard,
  DashboardPatch,
  DraftCard,
} from '../schemas/cards.ts'
import { TrendPeriod, Trends } from '../schemas/trends.ts'

const reading = { access: 'project:view', params: ProjectParams } as const
const writing = { access: 'project:writeIssues', params: ProjectParams } as const
const params = ProjectParams.extend(CardParams.shape)

export const projectDashboardOperations = {
  getProjectDashboard: operation({
    method: 'GET',
    path: '/projects/:projectID/dashboard/',
    summary: "Get a project's dashboard, with its values",
    ...reading,
    response: Dashboard,
  }),
  updateProjectDashboard: operation({
    method: 'PATCH',
    path: '/projects/:projectID/dashboard/',
    summary: "Reorder or delete a project's cards",
    ...writing,
    body: DashboardPatch,
    response: Dashboard,
  }),
  listProjectCards: operation({
    method: 'GET',
    path: '/projects/:projectID/dashboard/cards/',
    summary: "List a project's cards, with their values",
    ...reading,
    query: CardSelection,
    response: z.array(Card),
  }),
  createProjectCard: operation({
    method: 'POST',
    path: '/projects/:projectID/dashboard/cards/',
    summary: "Add a card to a project's dashboard",
    ...writing,
    body: CardCreate,
    response: Card,
    status: 201,
  }),
  draftProjectCard: operation({
    method: 'POST',
    path: '/projects/:projectID/dashboard/cards/draft/',
    summary: 'Get the value of a card without saving it',
    ...reading,
    body: CardDraft,
    response: DraftCard,
  }),
  getProjectCard: operation({
    method: 'GET',
    path: '/projects/:projectID/dashboard/cards/:cardID/',
    summary: "Get a project's card",
    ...reading,
    params,
    response: Card,
  }),
  updateProjectCard: operation({
    method: 'PATCH',
    path: '/projects/:projectID/dashboard/cards/:cardID/',
    summary: "Change a project's card",
    ...writing,
    params,
    body: CardPatch,
    response: Card,
  }),
  deleteProjectCard: operation({
    method: 'DELETE',
    path: '/projects/:projectID/dashboard/cards/:cardID/',
    summary: "Delete a project's card",
    ...writing,
    params,
    response: NoContent,
  }),
  getProjectTrends: operation({
    method: 'GET',
    path: '/projects/:projectID/dashboard/trends/',
    summary: "Get a project's trends",
    ...reading,
    query: TrendPeriod,
    response: Trends,
  }),
}
