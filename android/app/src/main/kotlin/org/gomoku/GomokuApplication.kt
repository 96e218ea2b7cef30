package org.gomoku

import android.app.Application
import android.os.Handler
import androidx.lifecycle.ViewModelProvider
import androidx.lifecycle.ViewModelStore
import androidx.lifecycle.viewmodel.initializer
import androidx.lifecycle.viewmodel.viewModelFactory
import org.gomoku.core.Event
import org.gomoku.platform.Exports
import org.gomoku.platform.FileStorage
import org.gomoku.platform.Notifier
import org.gomoku.platform.Platform

/** It sees to it that only one session at a time has the files. */
class GomokuApplication : Application() {
    /**
     * It outlives any one activity, so a new session's reads queue behind the last one's writes.
     */
    lateinit var platform: Platform

    private var driver: Driver? = null
    /** Holds the driver of a refresh that finds no activity. */
    private val headless: ViewModelStore = ViewModelStore()

    val isListening: Boolean
        get() = driver?.view?.refresh?.isListening == true

    override fun onCreate() {
        super.onCreate()
        platform =
            Platform(FileStorage(filesDir), Exports(cacheDir), server = getString(R.string.server))
    }

    val drivers: ViewModelProvider.Factory = viewModelFactory {
        initializer {
            endRefresh()
            Driver(platform, Notifier(this@GomokuApplication)::follow).also { new ->
                driver = new
                new.addCloseable { if (driver == new) driver = null }
            }
        }
    }

    fun refresh(done: () -> Unit) {
        val current = driver ?: ViewModelProvider(headless, drivers)[Driver::class.java]
        current.send(Event.Languages(resources.configuration.locales.toLanguageTags().split(",")))
        current.refresh {
            done()
            // Not at once, since ending the driver also comes here.
            Handler(mainLooper).post(::endRefresh)
        }
    }

    fun endRefresh() {
        headless.clear()
    }
}
