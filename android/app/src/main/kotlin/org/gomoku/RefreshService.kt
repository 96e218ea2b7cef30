package org.gomoku

import android.app.job.JobParameters
import android.app.job.JobService

/** Looks for news of the online games, when Android grants a moment in the background. */
class RefreshService : JobService() {
    private val app: GomokuApplication
        get() = application as GomokuApplication

    override fun onStartJob(parameters: JobParameters?): Boolean {
        app.refresh { jobFinished(parameters, false) }
        return true
    }

    /** A job that is stopped while a game is still listened to asks to be run again. */
    override fun onStopJob(parameters: JobParameters?): Boolean {
        app.endRefresh()
        return app.isListening
    }
}
