package org.gomoku.platform

import android.app.Notification
import android.app.NotificationChannel
import android.app.NotificationManager
import android.app.PendingIntent
import android.app.job.JobInfo
import android.app.job.JobScheduler
import android.content.ComponentName
import android.content.Context
import android.content.Intent
import androidx.core.content.edit
import androidx.core.net.toUri
import org.gomoku.MainActivity
import org.gomoku.R
import org.gomoku.RefreshService
import org.gomoku.core.LocalNotification
import org.gomoku.core.Screen
import org.gomoku.core.Update

private const val CHANNEL: String = "online"
private const val JOB: Int = 1

/** Keeps the background job scheduled while the core wants it, and posts its notifications. */
class Notifier(private val context: Context) {
    private val manager: NotificationManager =
        context.getSystemService(NotificationManager::class.java)
    private var isScheduled: Boolean? = null

    fun follow(update: Update) {
        if (update.view.screen == Screen.Loading) return
        val refresh = update.view.refresh
        if (refresh != null && isScheduled != true) {
            manager.createNotificationChannel(
                NotificationChannel(CHANNEL, refresh.name, NotificationManager.IMPORTANCE_DEFAULT)
            )
        }
        if (isScheduled != (refresh != null)) schedule(refresh != null)
        update.notifications.forEach(::post)
    }

    fun withdrawAll() {
        manager.cancelAll()
    }

    /** True only once, since Android itself would let the app ask again. */
    fun takeTurnToAskLeave(): Boolean {
        val memory = context.getSharedPreferences("notifier", Context.MODE_PRIVATE)
        val isFirst = !memory.getBoolean("asked", false)
        memory.edit { putBoolean("asked", true) }
        return isFirst
    }

    private fun schedule(isWanted: Boolean) {
        isScheduled = isWanted
        val jobs = context.getSystemService(JobScheduler::class.java)
        if (!isWanted) return jobs.cancel(JOB)
        // Scheduling it again would stop a run that is under way.
        if (jobs.getPendingJob(JOB) != null) return
        jobs.schedule(
            JobInfo.Builder(JOB, ComponentName(context, RefreshService::class.java))
                .setPeriodic(JobInfo.getMinPeriodMillis())
                .setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY)
                .setPersisted(true)
                .build()
        )
    }

    private fun post(news: LocalNotification) {
        if (!manager.areNotificationsEnabled()) return
        val open = Intent(Intent.ACTION_VIEW, news.link.toUri(), context, MainActivity::class.java)
        val notification =
            Notification.Builder(context, CHANNEL)
                .setSmallIcon(R.drawable.icon_notification)
                .setContentTitle(news.title)
                .setContentText(news.body)
                .setContentIntent(
                    PendingIntent.getActivity(context, 0, open, PendingIntent.FLAG_IMMUTABLE)
                )
                .setAutoCancel(true)
                .build()
        manager.notify(news.link, 0, notification)
    }
}
