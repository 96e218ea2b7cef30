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
import android.os.Build
import androidx.core.content.edit
import androidx.core.net.toUri
import org.gomoku.MainActivity
import org.gomoku.R
import org.gomoku.RefreshService
import org.gomoku.core.LocalNotification
import org.gomoku.core.Screen
import org.gomoku.core.Update

private const val CHANNEL: String = "online"
private const val PERIODIC_JOB: Int = 1
private const val LISTENING_JOB: Int = 2

/** Keeps the background jobs scheduled while the core wants them, and posts its notifications. */
class Notifier(private val context: Context) {
    private val manager: NotificationManager =
        context.getSystemService(NotificationManager::class.java)
    private val jobs: JobScheduler = context.getSystemService(JobScheduler::class.java)
    private var isScheduled: Boolean? = null
    private var wasListening: Boolean = false

    fun follow(update: Update) {
        if (update.view.screen == Screen.Loading) return
        val refresh = update.view.refresh
        if (refresh != null && isScheduled != true) {
            manager.createNotificationChannel(
                NotificationChannel(CHANNEL, refresh.name, NotificationManager.IMPORTANCE_DEFAULT)
            )
        }
        if (isScheduled != (refresh != null)) schedule(refresh != null)
        val isListening = refresh?.isListening == true
        if (isListening && !wasListening) listen()
        wasListening = isListening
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
        if (!isWanted) return jobs.cancel(PERIODIC_JOB)
        // Scheduling it again would stop a run that is under way.
        if (jobs.getPendingJob(PERIODIC_JOB) != null) return
        jobs.schedule(
            job(PERIODIC_JOB).setPeriodic(JobInfo.getMinPeriodMillis()).setPersisted(true).build()
        )
    }

    /** Android 15 cuts the network of an app in the background, unless a job of its is running. */
    private fun listen() {
        // Scheduling it again would stop a run that is under way.
        if (jobs.getPendingJob(LISTENING_JOB) != null) return
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.S) {
            val expedited = job(LISTENING_JOB).setExpedited(true).build()
            // It fails once the app has used up its quota.
            if (jobs.schedule(expedited) == JobScheduler.RESULT_SUCCESS) return
        }
        jobs.schedule(job(LISTENING_JOB).build())
    }

    private fun job(id: Int): JobInfo.Builder =
        JobInfo.Builder(id, ComponentName(context, RefreshService::class.java))
            .setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY)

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
