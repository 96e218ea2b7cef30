package org.gomoku

import android.graphics.Color
import android.media.AudioManager
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.activity.viewModels
import androidx.compose.runtime.LaunchedEffect
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.lifecycleScope
import androidx.lifecycle.repeatOnLifecycle
import androidx.lifecycle.viewmodel.initializer
import androidx.lifecycle.viewmodel.viewModelFactory
import kotlinx.coroutines.launch
import org.gomoku.platform.Feedback
import org.gomoku.ui.GomokuApp
import org.gomoku.ui.isDark

class MainActivity : ComponentActivity() {
    internal val driver: Driver by viewModels {
        viewModelFactory { initializer { Driver((application as GomokuApplication).platform) } }
    }

    override fun onCreate(savedInstanceState: Bundle?) {
        showEdgeToEdge(dark = false)
        super.onCreate(savedInstanceState)
        volumeControlStream = AudioManager.STREAM_MUSIC
        setContent {
            val dark = driver.view.theme.isDark()
            LaunchedEffect(dark) { showEdgeToEdge(dark) }
            GomokuApp(driver.view, driver::send)
        }
        lifecycleScope.launch {
            Feedback(window.decorView).use { feedback ->
                repeatOnLifecycle(Lifecycle.State.STARTED) {
                    driver.feedback.collect(feedback::give)
                }
            }
        }
    }

    /** The system bars' icons follow the app's theme, which need not be the system's. */
    private fun showEdgeToEdge(dark: Boolean) {
        val bars = SystemBarStyle.auto(Color.TRANSPARENT, Color.TRANSPARENT) { dark }
        enableEdgeToEdge(bars, bars)
    }
}
