plugins { java }

repositories { maven { url = uri("../repository") } }

dependencies {
    implementation("example:mailer:1")
    implementation("example:codec:${property("codec")}")
}

// RECIPE
