<?xml version="1.0"?>
<ruleset name="benchseg">
    <file>bench</file>
    <file>examples</file>
    <file>src/cli/assets</file>
    <file>tests</file>
    <exclude-pattern>*/node_modules/*</exclude-pattern>
    <exclude-pattern>*.blade.php</exclude-pattern>
    <arg name="extensions" value="php,inc/php"/>
    <rule ref="PSR12">
        <!-- Scripts declare their functions and then run. -->
        <exclude name="PSR1.Files.SideEffects"/>
        <exclude name="PSR1.Classes.ClassDeclaration"/>
    </rule>
</ruleset>
