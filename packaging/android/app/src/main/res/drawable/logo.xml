<?xml version="1.0" encoding="utf-8"?>
<!-- The shapes of shell/art/logo.svg, as a test checks, inside the circle that no icon mask cuts. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group android:scaleX="1.35" android:scaleY="1.35" android:translateX="28.35" android:translateY="22.95">
        <path android:fillColor="#140f26" android:pathData="M19 12L38 21.5V36.5L19 46L0 36.5V21.5Z" />
        <path android:fillColor="#3b8ef5" android:pathData="M1 22L19 31V44.8L1 35.8Z" />
        <path android:fillColor="#223596" android:pathData="M37 22L19 31V44.8L37 35.8Z" />
        <path android:fillColor="#bdeeff" android:pathData="M19 13.2L37 22L19 31L1 22Z" />
        <path android:fillColor="#6fc3ff" android:pathData="M19 15.4L32.6 22L19 28.8L5.4 22Z" />
        <path android:fillColor="#fff8ea" android:pathData="M5 30l3 1.5v-3l3 1.5v3l3 1.5v3l-3-1.5v3l-3-1.5v-3L5 33z" />
        <path android:fillColor="#fcc92f" android:pathData="M25.5 36m-2.2 0a2.2 2.7 0 1 0 4.4 0a2.2 2.7 0 1 0 -4.4 0z" />
        <path android:fillColor="#ff8170" android:pathData="M31.5 31m-2.2 0a2.2 2.7 0 1 0 4.4 0a2.2 2.7 0 1 0 -4.4 0z" />
        <path android:fillColor="#223596" android:pathData="M19 22.5m-6 0a6 3 0 1 0 12 0a6 3 0 1 0 -12 0z" />
        <path android:fillColor="#140f26" android:pathData="M16 12h6v11h-6z" />
        <path android:fillColor="#eeeff0" android:pathData="M17 12h2v11h-2z" />
        <path android:fillColor="#959cb0" android:pathData="M19 12h2v11h-2z" />
        <path android:fillColor="#140f26" android:pathData="M19 8m-8 0a8 8 0 1 0 16 0a8 8 0 1 0 -16 0z" />
        <path android:fillColor="#c22745" android:pathData="M19 8m-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0z" />
        <path android:fillColor="#f0444a" android:pathData="M18 7m-5.4 0a5.4 5.4 0 1 0 10.8 0a5.4 5.4 0 1 0 -10.8 0z" />
        <path android:fillColor="#ffc4a8" android:pathData="M16.5 5.5m-2 0a2 2 0 1 0 4 0a2 2 0 1 0 -4 0z" />
    </group>
</vector>
