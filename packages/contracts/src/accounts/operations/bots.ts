import { z } from 'zod'
import { NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import { BotCreate } from '../schemas/user-input.ts'
import { Account, UserParams } from '../schemas/users.ts'

const BotWithToken = Account.extend({ token: z.string().describe('Shown only in this reply') })

export const botOperations = {
  listBots: operation({
    method: 'GET',
    path: '/bot_users/',
    summary: 'List the bots',
    access: 'permission:ALL',
    response: z.array(Account),
  }),
  createBot: operation({
    method: 'POST',
    path: '/bot_users/',
    summary: 'Create a bot, and get its token',
    access: 'permission:ALL',
    feature: 'botUsers',
    body: BotCreate,
    response: BotWithToken,
    status: 201,
  }),
  refreshBotToken: operation({
    method: 'PATCH',
    path: '/bot_users/:userID/token/',
    summary: "Replace a bot's token; the old one stops working at once",
    access: 'permission:ALL',
    params: UserParams,
    response: BotWithToken,
  }),
  deleteBot: operation({
    method: 'DELETE',
    path: '/bot_users/:userID/',
    summary: 'Delete a bot',
    access: 'permission:ALL',
    params: UserParams,
    response: NoContent,
  }),
}
