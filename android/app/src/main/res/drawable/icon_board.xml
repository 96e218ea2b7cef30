<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path android:pathData="M0,0H108V108H0z">
        <aapt:attr name="android:fillColor">
            <gradient
                android:type="linear"
                android:startX="18"
                android:startY="18"
                android:endX="90"
                android:endY="90"
                android:startColor="#EDC98C"
                android:endColor="#D4A05A" />
        </aapt:attr>
    </path>
    <path
        android:pathData="M16.5,0V108M0,16.5H108M41.5,0V108M0,41.5H108M66.5,0V108M0,66.5H108M91.5,0V108M0,91.5H108"
        android:strokeColor="#B3503518"
        android:strokeWidth="1.2" />
</vector>
