package org.gomoku

import android.Manifest
import android.content.Intent
import android.graphics.Color
import android.media.AudioManager
import android.os.Build
import android.os.Bundle
import android.os.SystemClock
import android.view.MotionEvent
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.BackHandler
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.activity.result.ActivityResultLauncher
import androidx.activity.result.contract.ActivityResultContracts.RequestPermission
import androidx.activity.viewModels
import androidx.compose.runtime.LaunchedEffect
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.lifecycleScope
import androidx.lifecycle.repeatOnLifecycle
import kotlinx.coroutines.launch
import org.gomoku.core.Event
import org.gomoku.platform.Exchange
import org.gomoku.platform.Feedback
import org.gomoku.platform.Notifier
import org.gomoku.ui.GomokuApp
import org.gomoku.ui.isDark

class MainActivity : ComponentActivity() {
    internal val driver: Driver by viewModels { (application as GomokuApplication).drivers }
    private val askPermission: ActivityResultLauncher<String> =
        registerForActivityResult(RequestPermission()) {}

    private lateinit var exchange: Exchange

    override fun onCreate(savedInstanceState: Bundle?) {
        showEdgeToEdge(dark = false)
        super.onCreate(savedInstanceState)
        volumeControlStream = AudioManager.STREAM_MUSIC
        // A change of language makes a new activity.
        driver.send(Event.Languages(resources.configuration.locales.toLanguageTags().split(",")))
        exchange = Exchange(this, driver)
        if (savedInstanceState == null) exchange.receive(intent)
        setContent {
            val dark = driver.view.theme.isDark()
            LaunchedEffect(dark) { showEdgeToEdge(dark) }
            val isAwake = driver.view.keepsScreenAwake
            LaunchedEffect(isAwake) { window.decorView.keepScreenOn = isAwake }
            val asksLeave = driver.view.refresh?.asksLeave == true
            LaunchedEffect(asksLeave) { if (asksLeave) askLeaveToNotify() }
            // The system's Back is a gesture, and aims at nothing on the screen.
            val back = driver.view.back
            BackHandler(enabled = back != null) { back?.let { driver.send(Event.Press(it.id)) } }
            GomokuApp(driver.view, driver::input) { place -> driver.touchPlace = place }
        }
        lifecycleScope.launch {
            Feedback(window.decorView).use { feedback ->
                repeatOnLifecycle(Lifecycle.State.STARTED) {
                    driver.windowEffects.collect {
                        feedback.give(it)
                        exchange.carryOut(it)
                    }
                }
            }
        }
    }

    override fun dispatchTouchEvent(event: MotionEvent): Boolean {
        driver.touchLagMs = SystemClock.uptimeMillis() - event.eventTime
        return super.dispatchTouchEvent(event).also { driver.touchLagMs = 0 }
    }

    public override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        exchange.receive(intent)
    }

    override fun onStart() {
        super.onStart()
        driver.cameIntoSight()
        Notifier(this).withdrawAll()
    }

    override fun onStop() {
        if (!isChangingConfigurations) driver.send(Event.Background)
        super.onStop()
    }

    private fun askLeaveToNotify() {
        if (
            Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU &&
                Notifier(this).takeTurnToAskLeave()
        ) {
            askPermission.launch(Manifest.permission.POST_NOTIFICATIONS)
        }
    }

    /** The system bars' icons follow the app's theme, which need not be the system's. */
    private fun showEdgeToEdge(dark: Boolean) {
        val bars = SystemBarStyle.auto(Color.TRANSPARENT, Color.TRANSPARENT) { dark }
        enableEdgeToEdge(bars, bars)
    }
}
