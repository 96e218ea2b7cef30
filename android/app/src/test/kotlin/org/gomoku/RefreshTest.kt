package org.gomoku

import android.Manifest
import android.app.Notification
import android.app.NotificationManager
import android.app.job.JobScheduler
import androidx.lifecycle.Lifecycle
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config

@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36])
class RefreshTest : PhoneTest() {
    private fun serve(version: Int, stage: String, actions: String, days: Int? = 3) =
        phone.reply(
            200,
            """{"id":"0123456789abcdef","version":$version,"you":"first","stage":"$stage","actions":"$actions","revision":2,"days_a_move":$days,""" +
                """"names":[null,"Bob"],"setup":{"size":13,"rule":"exact-five","opening":"standard","host":"first"}}""",
        )

    @Test
    fun aJobKeepsListeningToALiveGameThatWasJustLeft() {
        val app = RuntimeEnvironment.getApplication()
        val jobs = app.getSystemService(JobScheduler::class.java)
        val posted = shadowOf(app.getSystemService(NotificationManager::class.java))
        phone.holdClock = true
        phone.launch(1u)
        phone.act("get-server")
        phone.enter("games.example")
        phone.act("online-options clock-off start")
        serve(3, "starting", "g7", days = null)
        assertNotNull(shadowOf(phone.activity).lastRequestedPermission)

        phone.moveTo(Lifecycle.State.CREATED)
        assertTrue(jobs.allPendingJobs.single { !it.isPeriodic }.isExpedited)
        val service = Robolectric.buildService(RefreshService::class.java).create().get()
        service.onStartJob(null)
        serve(3, "starting", "g7", days = null)
        serve(4, "playing", "g7 h8", days = null)
        assertEquals(1, posted.allNotifications.size)
        assertFalse(shadowOf(service).isJobFinished)
        assertTrue(service.onStopJob(null))

        phone.advanceClock(10 * 60_000)
        serve(4, "playing", "g7 h8", days = null)
        assertTrue(shadowOf(service).isJobFinished && phone.requests.isEmpty())
    }

    @Test
    fun aClosedAppLooksInTheBackgroundAndNotifies() {
        val app = RuntimeEnvironment.getApplication()
        val jobs = app.getSystemService(JobScheduler::class.java)
        val posted = shadowOf(app.getSystemService(NotificationManager::class.java))
        phone.holdClock = true
        phone.launch(1u)
        phone.act("get-server")
        phone.enter("games.example")
        phone.act("online-options clock-days-3")
        assertTrue(jobs.allPendingJobs.isEmpty())
        phone.act("start")
        serve(3, "starting", "g7")
        val asked = shadowOf(phone.activity).lastRequestedPermission.requestedPermissions
        assertEquals(listOf(Manifest.permission.POST_NOTIFICATIONS), asked.toList())
        assertTrue(jobs.allPendingJobs.single().run { isPeriodic && isPersisted })

        phone.close()
        phone.runDisk()
        val service = Robolectric.buildService(RefreshService::class.java).create().get()
        service.onStartJob(null)
        phone.runDisk()
        serve(4, "playing", "g7 h8")
        repeat(3) { phone.runDisk() }
        assertTrue(shadowOf(service).isJobFinished && phone.requests.isEmpty())
        val news = posted.allNotifications.single()
        val words =
            listOf(Notification.EXTRA_TITLE, Notification.EXTRA_TEXT).map(news.extras::getString)
        assertEquals(listOf("Bob", "It is your turn"), words)

        phone.launch()
        phone.act("back")
        phone.activity.onNewIntent(shadowOf(news.contentIntent).savedIntent)
        phone.settle()
        assertEquals("Your turn · Black", phone.status.headline)
        assertTrue(posted.allNotifications.isEmpty())
        assertNull(shadowOf(phone.activity).lastRequestedPermission)
    }
}
