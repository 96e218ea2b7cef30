<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path
        android:fillColor="#FFFFFF"
        android:pathData="M2,17.25a4.75,4.75 0 1,0 9.5,0a4.75,4.75 0 1,0 -9.5,0zM12.5,6.75a4.75,4.75 0 1,0 9.5,0a4.75,4.75 0 1,0 -9.5,0z" />
    <path
        android:pathData="M2.75,6.75a4,4 0 1,0 8,0a4,4 0 1,0 -8,0zM13.25,17.25a4,4 0 1,0 8,0a4,4 0 1,0 -8,0z"
        android:strokeColor="#FFFFFF"
        android:strokeWidth="1.5" />
</vector>
