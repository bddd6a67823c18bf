<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ink">#140f26</color>
    <color name="night">#372f70</color>

    <style name="Isocade" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/ink</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
    </style>
</resources>
