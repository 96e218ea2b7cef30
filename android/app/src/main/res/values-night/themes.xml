<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.Gomoku" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/window</item>
    </style>

    <color name="window">#FF171513</color>
</resources>
