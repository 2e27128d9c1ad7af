# The three pools, on committed test data.

DEMO_JAR := testdata/demo/demo.jar

# Prints a heading and a cpool command line, and runs it.
show = @printf '\n== %s\n$$ cpool %s\n' $(1) '$(2)'; $(CPOOL) $(2)

.PHONY: demo demo-jar fresh-demo
demo: $(CPOOL)
	@printf '\n== The program\n'; cat testdata/demo/HelloWorld.java
	$(call show,'1. Its class file pool',dump --class HelloWorld $(DEMO_JAR))
	$(call show,'2. Its runtime pool',resolve --jdk none --pool HelloWorld $(DEMO_JAR))
	$(call show,'3. The StringTable that the classes of its jar share',resolve --jdk none --table $(DEMO_JAR))
	$(call show,'What it prints',run -jar $(DEMO_JAR))
	$(call show,'And why',run --explain --html $(BUILD)/demo.html -jar $(DEMO_JAR))
	@printf '\nOpen %s in a browser to step through that run.\n' $(BUILD)/demo.html

REBUILDS += fresh-demo
demo-jar: fresh-demo
	cp $(FRESH)/$(DEMO_JAR) $(DEMO_JAR)

# The sources go in too, so that the page can show them.
fresh-demo:
	$(call renew,testdata/demo)
	rm -rf $(BUILD)/demo
	"$$(tools/dev/conformance/jdk 17)/bin/javac" -g -Xlint -Werror -d $(BUILD)/demo testdata/demo/*.java
	"$$(tools/dev/conformance/jdk 25)/bin/jar" --create --file $(FRESH)/$(DEMO_JAR) --date 2026-01-01T00:00:00Z --main-class HelloWorld \
		$(foreach name,HelloWorld Greeter,-C $(BUILD)/demo $(name).class -C testdata/demo $(name).java)
