<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#47301800"
        android:pathData="M30.5,67.8a11.8,11.8 0 1,0 23.6,0a11.8,11.8 0 1,0 -23.6,0zM55.5,42.8a11.8,11.8 0 1,0 23.6,0a11.8,11.8 0 1,0 -23.6,0zM30.5,42.8a11.8,11.8 0 1,0 23.6,0a11.8,11.8 0 1,0 -23.6,0zM55.5,67.8a11.8,11.8 0 1,0 23.6,0a11.8,11.8 0 1,0 -23.6,0z" />
    <path android:pathData="M29.9,66.5a11.6,11.6 0 1,0 23.2,0a11.6,11.6 0 1,0 -23.2,0z">
        <aapt:attr name="android:fillColor">
            <gradient
                android:type="radial"
                android:centerX="37.5"
                android:centerY="62.0"
                android:gradientRadius="13"
                android:startColor="#626466"
                android:endColor="#0B0B0C" />
        </aapt:attr>
    </path>
    <path android:pathData="M54.9,41.5a11.6,11.6 0 1,0 23.2,0a11.6,11.6 0 1,0 -23.2,0z">
        <aapt:attr name="android:fillColor">
            <gradient
                android:type="radial"
                android:centerX="62.5"
                android:centerY="37.0"
                android:gradientRadius="13"
                android:startColor="#626466"
                android:endColor="#0B0B0C" />
        </aapt:attr>
    </path>
    <path android:pathData="M29.9,41.5a11.6,11.6 0 1,0 23.2,0a11.6,11.6 0 1,0 -23.2,0z">
        <aapt:attr name="android:fillColor">
            <gradient
                android:type="radial"
                android:centerX="37.5"
                android:centerY="37.0"
                android:gradientRadius="20"
                android:startColor="#FFFFFF"
                android:endColor="#D3CEC4" />
        </aapt:attr>
    </path>
    <path android:pathData="M54.9,66.5a11.6,11.6 0 1,0 23.2,0a11.6,11.6 0 1,0 -23.2,0z">
        <aapt:attr name="android:fillColor">
            <gradient
                android:type="radial"
                android:centerX="62.5"
                android:centerY="62.0"
                android:gradientRadius="20"
                android:startColor="#FFFFFF"
                android:endColor="#D3CEC4" />
        </aapt:attr>
    </path>
</vector>
