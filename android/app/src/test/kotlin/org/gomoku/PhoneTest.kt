package org.gomoku

import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import java.io.File
import org.junit.After
import org.junit.Rule

/** The repository's `tests/` folder, which every shell shares. */
val sharedTests = File(System.getProperty("gomoku.tests")!!)

abstract class PhoneTest {
    @get:Rule val compose = createEmptyComposeRule()
    val phone by lazy { Phone(compose) }

    @After fun switchOff() = phone.close()
}
