import { z } from 'zod'
import { EventStream, Id, NoContent, Paging } from '../../common.ts'
import { operation } from '../../operation.ts'
import { UserNotification } from '../schemas/notifications.ts'
import { NotificationSettings, NotificationSettingsPatch } from '../schemas/switches.ts'

export const notificationOperations = {
  listNotifications: operation({
    method: 'GET',
    path: '/notifications/',
    summary: 'List your notifications, newest first',
    access: 'signedIn',
    query: Paging,
    response: z.array(UserNotification),
  }),
  countUnreadNotifications: operation({
    method: 'GET',
    path: '/notifications/unread/',
    summary: 'Count your unread notifications',
    access: 'signedIn',
    response: z.object({ count: z.int() }),
  }),
  markNotificationRead: operation({
    method: 'POST',
    path: '/notifications/:notificationID/read/',
    summary: 'Mark a notification as read',
    access: 'signedIn',
    params: z.object({ notificationID: Id }),
    response: UserNotification,
  }),
  markAllNotificationsRead: operation({
    method: 'POST',
    path: '/notifications/read/',
    summary: 'Mark all your notifications as read',
    access: 'signedIn',
    response: NoContent,
  }),
  getNotificationSettings: operation({
    method: 'GET',
    path: '/settings/notifications/',
    summary: 'Get your notification switches',
    access: 'signedIn',
    response: NotificationSettings,
  }),
  updateNotificationSettings: operation({
    method: 'PATCH',
    path: '/settings/notifications/',
    summary: 'Change your notification switches',
    access: 'signedIn',
    body: NotificationSettingsPatch,
    response: NotificationSettings,
  }),
  streamEvents: operation({
    method: 'GET',
    path: '/events/',
    summary: 'Follow hints of what has changed; send Accept: text/event-stream',
    access: 'signedIn',
    response: EventStream,
  }),
}
