<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The launcher reads this before the core runs. Every other word comes from the core. -->
    <string name="app_name">Gomoku</string>
</resources>
